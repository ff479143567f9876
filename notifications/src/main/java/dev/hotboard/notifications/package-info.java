/** Telling subscribers of announcements and writers of hot articles, and their inboxes. */
@NullMarked
package dev.hotboard.notifications;

import org.jspecify.annotations.NullMarked;
