/** Every setting, with its type, default, check and description, and where values come from. */
@NullMarked
package dev.hotboard.app.settings;

import org.jspecify.annotations.NullMarked;
