/** The events that are fed in, and the lists that must come out. */
@NullMarked
package dev.hotboard.bench.workload;

import org.jspecify.annotations.NullMarked;
