package dev.hotboard.app.importer;

/**
 * Where a row starts in its file.
 *
 * @param item its number in a JSON document, where many can share a line; 0 in any other file
 */
record RowPlace(long line, long item) {
    static RowPlace ofLine(long line) {
        return new RowPlace(line, 0);
    }

    /** It rises through the file. */
    long number() {
        return item == 0 ? line : item;
    }

    String unit() {
        return item == 0 ? "line" : "item";
    }

    @Override
    public String toString() {
        return item == 0 ? "line " + line : "item " + item + " on line " + line;
    }
}
