/** What every HTTP route shares: the server, JSON bodies, the caller and problem responses. */
@NullMarked
package dev.hotboard.plumbing.http;

import org.jspecify.annotations.NullMarked;
