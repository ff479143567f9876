/** The events that every list is computed from: their records, JSON, validation and topics. */
@NullMarked
package dev.hotboard.events;

import org.jspecify.annotations.NullMarked;
