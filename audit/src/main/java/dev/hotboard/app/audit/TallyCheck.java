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
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares a tally with the recounts from before and after it was read. */
final class TallyCheck {
    private TallyCheck() {}

    static List<Difference> compare(Recount before, ServedArticle tally, Recount after) {
        List<Difference> found = new ArrayList<>();
        if (before.row().equals(after.row())) {
            found.addAll(existence(after.row(), tally));
        }
        if (before.row().state() == State.OPENED && !tally.facts().core().deleted()) {
            for (CountKind kind : CountKind.values()) {
                long served = kind.of(tally.counts().totals().plus(tally.omitted()));
                long shortfall = before.shortfall(kind, served, after);
                if (shortfall != 0 && kind.isPlainIn(tally.rules())) {
                    Remedy remedy = kind.step(shortfall > 0).isPresent()
                            ? new Adjust(kind, shortfall)
                            : new None("MySQL cannot tell which views are too many");
                    found.add(difference(kind.label(), served + shortfall, served, remedy));
                }
            }
        }
        return found;
    }

    private static List<Difference> existence(ArticleRow row, ServedArticle article) {
        Facts served = article.facts().core();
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
                        : description(row, article);
        };
    }

    private static List<Difference> description(ArticleRow row, ServedArticle article) {
        Facts served = article.facts().core();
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
        String writer = article.facts().writerId();
        if (created != null && !Objects.equals(writer, row.writerId()) && needWriters(article.rules())) {
            Remedy remedy = row.writerId() == null ? new None("no event takes a writer away") : Resend.EDIT;
            found.add(difference("writer", named(row.writerId()), named(writer), remedy));
        }
        return found;
    }

    /** The first release kept no writers, which is no fault while no list depends on them. */
    private static boolean needWriters(SiteRules rules) {
        return !rules.personalSources().isEmpty()
                || rules.scorers().stream()
                        .map(Scorer::rule)
                        .anyMatch(ranking -> ranking.by().contains(Dimension.WRITER)
                                || (ranking.variety() != null
                                        && ranking.variety().per() == Dimension.WRITER));
    }

    private static String named(@Nullable String writerId) {
        return writerId == null ? "none" : Text.quote(writerId);
    }

    private static String named(String title, String boardId) {
        return Text.quote(title) + " on " + Text.quote(boardId);
    }

    private static Difference difference(String what, Object stored, Object served, Remedy remedy) {
        return new Difference(what + ": MySQL " + stored + ", served " + served, remedy);
    }
}
