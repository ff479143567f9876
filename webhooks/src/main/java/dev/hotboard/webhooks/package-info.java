/** Calling other programs when an article first enters the top of a list. */
@NullMarked
package dev.hotboard.webhooks;

import org.jspecify.annotations.NullMarked;
