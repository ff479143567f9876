/** How openings and notifications grow, and what a whole installation needs. */
@NullMarked
package dev.hotboard.bench.scale;

import org.jspecify.annotations.NullMarked;
