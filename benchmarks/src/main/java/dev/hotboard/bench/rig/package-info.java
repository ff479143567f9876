/** The servers and JVMs of one benchmark run. */
@NullMarked
package dev.hotboard.bench.rig;

import org.jspecify.annotations.NullMarked;
