/** Likes and reads over HTTP, and the outbox behind them. */
@NullMarked
package dev.hotboard.bench.site;

import org.jspecify.annotations.NullMarked;
