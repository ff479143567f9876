package dev.hotboard.app.importer;

/** Compares names of columns and events as people write them. */
final class NameMatching {
    private NameMatching() {}

    /** The same for {@code articleId}, {@code ARTICLE_ID} and {@code Article id}. A leading sign stays. */
    static String key(String name) {
        StringBuilder key = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            boolean joinsWords = (next == '_' || next == '-') && !key.isEmpty();
            if (!joinsWords && !isPadding(next)) {
                key.append(Character.toLowerCase(next));
            }
        }
        return key.toString();
    }

    /** Like {@link String#strip}, but no-break spaces go too. */
    static String unpadded(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isPadding(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }
}
