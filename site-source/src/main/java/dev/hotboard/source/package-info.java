/** Ranking a site from its own tables: the file that names them, its checks, and the reader that follows their rows. */
@NullMarked
package dev.hotboard.source;

import org.jspecify.annotations.NullMarked;
