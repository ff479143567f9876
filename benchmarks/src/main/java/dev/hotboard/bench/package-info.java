/** The `bench` command. */
@NullMarked
package dev.hotboard.bench;

import org.jspecify.annotations.NullMarked;
