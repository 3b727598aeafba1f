/** What operators see of the mappers: a health check and a dev console. */
@NullMarked
package dev.datamapper.camel.monitoring;

import org.jspecify.annotations.NullMarked;
