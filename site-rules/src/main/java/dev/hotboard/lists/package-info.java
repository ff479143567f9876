/**
 * A partition's share of each list, as it is ranked, stored and copied to Redis. The types are public for Hotboard's
 * other modules, and are not meant for other programs.
 */
@NullMarked
package dev.hotboard.lists;

import org.jspecify.annotations.NullMarked;
