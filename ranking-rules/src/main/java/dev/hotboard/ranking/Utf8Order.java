package dev.hotboard.ranking;

/** Compares strings as their UTF-8 bytes compare. {@link String#compareTo} puts emoji before U+E000 to U+FFFF. */
final class Utf8Order {
    private Utf8Order() {}

    static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}
