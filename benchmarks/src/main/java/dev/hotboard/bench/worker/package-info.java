/** What runs in the measured JVMs: Hotboard, and the baselines other than Flink. */
@NullMarked
package dev.hotboard.bench.worker;

import org.jspecify.annotations.NullMarked;
