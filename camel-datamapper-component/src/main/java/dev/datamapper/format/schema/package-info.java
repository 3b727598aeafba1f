/** XSDs, JSON Schemas and samples: what they say of a document's names, and validation. Nothing here uses the network. */
@NullMarked
package dev.datamapper.format.schema;

import org.jspecify.annotations.NullMarked;
