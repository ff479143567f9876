/** Made-up readers who keep the lists moving through the public API. */
@NullMarked
package dev.hotboard.app.demo;

import org.jspecify.annotations.NullMarked;
