/**
 * The values that records are made of, and their conversion, order and matching.
 *
 * <p>A value is null or one of: {@code Boolean}, {@code BigDecimal}, {@code String}, {@link dev.datamapper.value.RichText},
 * {@code LocalDate}, {@code LocalDateTime}, {@code OffsetDateTime}, {@code byte[]}, a {@code List} of values, or a
 * {@link dev.datamapper.value.Struct}. No value changes once it is made.
 */
@NullMarked
package dev.datamapper.value;

import org.jspecify.annotations.NullMarked;
