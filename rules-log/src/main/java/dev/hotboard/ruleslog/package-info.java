/**
 * The topic in which all instances agree on the rules in force and on those that are served. The types are public for
 * Hotboard's other modules, and are not meant for other programs.
 */
@NullMarked
package dev.hotboard.ruleslog;

import org.jspecify.annotations.NullMarked;
