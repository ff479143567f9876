/** The Flink baseline: dedup and the site's daily scores. */
@NullMarked
package dev.hotboard.bench.flink;

import org.jspecify.annotations.NullMarked;
