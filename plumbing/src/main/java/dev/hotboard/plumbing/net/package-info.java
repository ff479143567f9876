/** Servers' addresses. */
@NullMarked
package dev.hotboard.plumbing.net;

import org.jspecify.annotations.NullMarked;
