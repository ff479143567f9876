package dev.hotboard.board;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import dev.hotboard.plumbing.http.Problem;

/** Refuses text that only looks like text, by Unicode's own properties. */
public final class VisibleText {
    /** The last four are symbols that fonts draw as nothing: the blank of Braille, a missing object, and two fillers. */
    private static final String UNSEEN = "[:Default_Ignorable_Code_Point:][:Cc:][:Noncharacter_Code_Point:][:Zl:][:Zp:]"
            + "\\uFFF9-\\uFFFB\\u2800\\uFFFC\\U0001D159\\U00016FE4";

    private static final UnicodeSet INVISIBLE = set(UNSEEN);
    private static final UnicodeSet SPACE = set("[:White_Space:]");
    private static final UnicodeSet WITHOUT_SHAPE = set(UNSEEN + "[:White_Space:][:Mn:][:Me:]");
    private static final UnicodeSet FLAGS = set("[:RGI_Emoji_Tag_Sequence:]");
    private static final UnicodeSet PICTURE = set("[:Extended_Pictographic:][:Emoji_Modifier:]\\uFE0F");
    private static final UnicodeSet JOINING =
            set("[:Joining_Type=D:][:Joining_Type=R:][:Joining_Type=L:][[:Mn:]&[:scx=Arab:]]");
    private static final UnicodeSet HAS_VARIANTS =
            set("[:Emoji:][:Ideographic:][[:Script=Mongolian:]&[:L:]][[:Script=Myanmar:]&[:L:]]");
    private static final UnicodeSet SELECTOR = set("[:Variation_Selector:]\\u180E");
    private static final int NON_JOINER = 0x200C;
    private static final int JOINER = 0x200D;
    private static final int VIRAMA = 9;

    private VisibleText() {}

    /** A title or a body, in which something must show. */
    public static String prose(String field, String text) {
        if (WITHOUT_SHAPE.containsAll(text)) {
            throw Problem.badRequest(field + " must not be blank; it has only spaces and invisible characters.");
        }
        return text;
    }

    /** A name, which must also differ visibly from every other. It may have joiners and selectors where they shape something. */
    public static String name(String field, String text) {
        prose(field, text);
        String rest = text;
        for (String flag : FLAGS.strings()) {
            rest = rest.replace(flag, "F");
        }
        int[] points = (" " + rest + " ").codePoints().toArray();
        for (int i = 1; i < points.length - 1; i++) {
            if (INVISIBLE.contains(points[i]) && !shapes(points[i - 1], points[i], points[i + 1])) {
                throw Problem.badRequest(
                        "%s must not contain the invisible character U+%04X.".formatted(field, points[i]));
            }
        }
        return text;
    }

    /** With one plain space for each run of any, and none at the ends. */
    public static String withPlainSpaces(String text) {
        StringBuilder plain = new StringBuilder();
        text.codePoints()
                .forEach(point ->
                        plain.appendCodePoint(SPACE.contains(point) && !Character.isISOControl(point) ? ' ' : point));
        return plain.toString().strip().replaceAll(" +", " ");
    }

    private static boolean shapes(int before, int point, int after) {
        if (point == JOINER || point == NON_JOINER) {
            return UCharacter.getCombiningClass(before) == VIRAMA
                    || UCharacter.getCombiningClass(after) == VIRAMA
                    || (JOINING.contains(before) && UCharacter.isLetter(after))
                    || (point == JOINER && PICTURE.contains(before) && PICTURE.contains(after));
        }
        return SELECTOR.contains(point) && HAS_VARIANTS.contains(before);
    }

    private static UnicodeSet set(String pattern) {
        return new UnicodeSet("[" + pattern + "]").freeze();
    }
}
