package dev.hotboard.source;

/** @param schema on MySQL, the database */
record TableName(String schema, String name) {
    @Override
    public String toString() {
        return schema + "." + name;
    }
}
