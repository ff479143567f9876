package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventDraft.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the tags in a cell: a JSON array, or a list in one text as databases and forums write it. */
final class TagLists {
    private static final Pattern ANGLED = Pattern.compile("<.*>");
    private static final Pattern BRACKETED = Pattern.compile("\\[.*]|\\{.*}");
    private static final Pattern SINGLY_QUOTED = Pattern.compile("'(.*)'");
    private static final List<Character> SEPARATORS = List.of('|', ';', ',');

    private TagLists() {}

    static void addTo(EventDraft draft, SourceRow.Cell cell) {
        List<SourceRow.Cell> elements = cell.elements();
        if (elements != null) {
            elements.forEach(tag -> draft.addTag(Objects.requireNonNullElse(tag.kind(), Kind.OTHER), tag.text()));
        } else if (cell.kind() == Kind.OTHER) {
            draft.addTag(Kind.OTHER, cell.text());
        } else {
            List<String> tags = split(cell.text());
            if (tags.isEmpty()) {
                draft.addTag(Kind.OTHER, cell.text());
            }
            tags.stream().filter(tag -> !tag.isEmpty()).forEach(tag -> draft.addTag(Kind.STRING, tag));
        }
    }

    /** None if the text is malformed. */
    private static List<String> split(String text) {
        if (ANGLED.matcher(text).matches()) {
            return List.of(text.split("[<>]", -1));
        }
        if (BRACKETED.matcher(text).matches()) {
            // With one more comma, even an empty list has a cell.
            return new CsvSyntax(',', true, true)
                    .split(text.substring(1, text.length() - 1) + ",").stream()
                            .map(tag -> SINGLY_QUOTED.matcher(tag).replaceFirst("$1"))
                            .toList();
        }
        char separator = SEPARATORS.stream()
                .filter(candidate -> text.indexOf(candidate) >= 0)
                .findFirst()
                .orElse(',');
        return Arrays.stream(text.split(Pattern.quote(String.valueOf(separator)), -1))
                .map(NameMatching::unpadded)
                .toList();
    }
}
