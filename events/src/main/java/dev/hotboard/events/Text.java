package dev.hotboard.events;

import java.util.Optional;

/** The rules for text that comes from users, and the way to show it in a log or a terminal. */
public final class Text {
    public static final int MAX_ID_LENGTH = 64;
    private static final int MAX_QUOTED_LENGTH = 80;

    private Text() {}

    /** Why the value is not an id, in words that follow the field's name. */
    public static Optional<String> idFault(String value) {
        if (value.isEmpty()) {
            return Optional.of("must not be empty");
        }
        boolean mayHaveFault = value.length() > MAX_ID_LENGTH;
        for (int i = 0; i < value.length(); i++) {
            if (Character.isISOControl(value.charAt(i))) {
                return Optional.of("must not contain control characters");
            }
            mayHaveFault |= Character.isSurrogate(value.charAt(i));
        }
        return mayHaveFault ? fault(value, MAX_ID_LENGTH) : Optional.empty();
    }

    /** Why the value is not Unicode text of at most {@code maxLength} code points, in words that follow the field's name. */
    public static Optional<String> fault(String value, int maxLength) {
        int length = 0;
        for (int i = 0; i < value.length(); length++) {
            int point = value.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                return Optional.of("contains a lone surrogate, which is not Unicode text");
            }
            i += Character.charCount(point);
        }
        return length > maxLength
                ? Optional.of("must be at most " + maxLength + " characters, not " + length)
                : Optional.empty();
    }

    /** The start of the value in quotes, for a message. */
    public static String quote(String value) {
        boolean cut = value.length() > MAX_QUOTED_LENGTH;
        return '"' + printable(cut ? value.substring(0, MAX_QUOTED_LENGTH) + "..." : value) + '"';
    }

    /** The value with everything that could steer a terminal or forge a log line written as an escape. */
    public static String printable(String value) {
        StringBuilder shown = new StringBuilder(value.length());
        value.codePoints().forEach(point -> {
            if (steers(point)) {
                shown.append(String.format("\\u%04x", point));
            } else {
                shown.appendCodePoint(point);
            }
        });
        return shown.toString();
    }

    private static boolean steers(int point) {
        int type = Character.getType(point);
        boolean reordersText = (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
        return reordersText
                || type == Character.CONTROL
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
