package dev.hotboard.bench.site;

import java.io.Closeable;

/** A connection over which users like articles. */
interface Liker extends Closeable {
    /** Toggles the like, and tells whether it holds afterwards. */
    boolean toggle(long articleId, int userId) throws Exception;
}
