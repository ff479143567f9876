package dev.hotboard.rules;

import dev.hotboard.events.Text;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The {@code boards} option: {@code only} these, or all {@code except} them. */
public record BoardFilter(boolean only, SortedSet<String> ids) implements Predicate<String> {
    public static BoardFilter of(Options file) {
        Options options = file.child("boards", "boards").allowing("only", "except");
        if (options.names().size() > 1) {
            throw options.refusal("give only or except, not both");
        }
        if (options.names().isEmpty()) {
            return new BoardFilter(false, new TreeSet<>());
        }
        String kind = options.names().iterator().next();
        // An "only" that was left empty must not open every board.
        List<String> ids = options.list(kind)
                .orElseThrow(() -> options.refusal(kind + " needs a list of board ids, which may be []"));
        ids.forEach(id -> Text.idFault(id).ifPresent(fault -> {
            throw options.refusal("the board " + Text.quote(id) + " " + fault);
        }));
        return new BoardFilter(kind.equals("only"), new TreeSet<>(ids));
    }

    @Override
    public boolean test(String board) {
        return ids.contains(board) == only;
    }
}
