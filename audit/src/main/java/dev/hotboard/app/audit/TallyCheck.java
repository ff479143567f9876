package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Difference.Adjust;
import dev.hotboard.app.audit.Difference.None;
import dev.hotboard.app.audit.Difference.Remedy;
import dev.hotboard.app.audit.Difference.Resend;
import dev.hotboard.app.audit.Recount.ArticleRow;
import dev.hotboard.app.audit.Recount.State;
import dev.hotboard.events.Text;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Facts;
import dev.hotboard.ranking.Stamp;
import dev.hotboard.ranking.Tally;
import java.util.ArrayList;
import java.util.List;

/** Compares a tally with the recounts from before and after it was read. */
final class TallyCheck {
    private TallyCheck() {}

    static List<Difference> compare(Recount before, Tally tally, Recount after) {
        List<Difference> found = new ArrayList<>();
        if (before.row().equals(after.row())) {
            found.addAll(existence(after.row(), tally.facts()));
        }
        if (before.row().state() == State.OPENED && !tally.facts().deleted()) {
            for (CountKind kind : CountKind.values()) {
                long served = kind.of(tally.totals());
                long shortfall = before.shortfall(kind, served, after);
                if (shortfall != 0) {
                    Remedy remedy = kind.step(shortfall > 0).isPresent()
                            ? new Adjust(kind, shortfall)
                            : new None("no event takes a view back");
                    found.add(difference(kind.label(), served + shortfall, served, remedy));
                }
            }
        }
        return found;
    }

    private static List<Difference> existence(ArticleRow row, Facts served) {
        return switch (row.state()) {
            case READY ->
                served.created() == null
                        ? List.of()
                        : List.of(difference("state", "scheduled", "open", new None("no event undoes a creation")));
            case DELETED ->
                served.deleted() ? List.of() : List.of(difference("state", "deleted", "not deleted", Resend.DELETION));
            case OPENED ->
                served.deleted()
                        ? List.of(difference("state", "open", "deleted", new None("a delete is final")))
                        : description(row, served);
        };
    }

    private static List<Difference> description(ArticleRow row, Facts served) {
        List<Difference> found = new ArrayList<>();
        Stamp created = served.created();
        if (created == null) {
            found.add(difference("state", "open", "unknown", Resend.CREATION));
        } else if (!created.at().equals(row.createdAt())) {
            Remedy remedy =
                    created.at().isAfter(row.createdAt()) ? Resend.CREATION : new None("the earliest creation holds");
            found.add(difference("createdAt", row.createdAt(), created.at(), remedy));
        }
        Description shown = served.description();
        if (shown != null
                && !(shown.title().equals(row.title()) && shown.boardId().equals(row.boardId()))) {
            found.add(difference(
                    "title and board",
                    named(row.title(), row.boardId()),
                    named(shown.title(), shown.boardId()),
                    Resend.EDIT));
        }
        return found;
    }

    private static String named(String title, String boardId) {
        return Text.quote(title) + " on " + Text.quote(boardId);
    }

    private static Difference difference(String what, Object stored, Object served, Remedy remedy) {
        return new Difference(what + ": MySQL " + stored + ", served " + served, remedy);
    }
}
