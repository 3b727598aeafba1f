/** Follows the work that carries a run's records through Camel's routes, and saves parameters once it has all succeeded. */
@NullMarked
package dev.datamapper.camel.delivery;

import org.jspecify.annotations.NullMarked;
