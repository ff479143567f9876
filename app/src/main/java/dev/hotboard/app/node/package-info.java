/** One process that runs some roles, and the wiring of each role. */
@NullMarked
package dev.hotboard.app.node;

import org.jspecify.annotations.NullMarked;
