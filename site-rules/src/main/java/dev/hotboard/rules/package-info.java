/**
 * A site's own signals and rankings: reading them, and counting and scoring articles by them. The types are public for
 * Hotboard's other modules, and are not meant for other programs.
 */
@NullMarked
package dev.hotboard.rules;

import org.jspecify.annotations.NullMarked;
