/**
 * What is kept of each article so that it can be counted again under any rules, and how it is stored. The types are
 * public for Hotboard's other modules, and are not meant for other programs.
 */
@NullMarked
package dev.hotboard.history;

import org.jspecify.annotations.NullMarked;
