/** Events that other sites send over HTTP. */
@NullMarked
package dev.hotboard.query.ingest;

import org.jspecify.annotations.NullMarked;
