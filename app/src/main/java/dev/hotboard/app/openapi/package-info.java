/** The OpenAPI document and Swagger UI. */
@NullMarked
package dev.hotboard.app.openapi;

import org.jspecify.annotations.NullMarked;
