/** Lists and tallies in Redis: the sink that writes them, and their readers. */
@NullMarked
package dev.hotboard.projection;

import org.jspecify.annotations.NullMarked;
