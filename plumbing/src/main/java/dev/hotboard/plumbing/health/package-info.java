/** What a process knows of its own state: health, metrics and periodic jobs. */
@NullMarked
package dev.hotboard.plumbing.health;

import org.jspecify.annotations.NullMarked;
