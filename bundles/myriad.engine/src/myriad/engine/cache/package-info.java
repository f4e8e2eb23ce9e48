/**
 * The on-disk cache of solver answers, for incremental verification. Start from {@link Store}. A
 * key is the {@link Digest} of a query's {@link Skeleton}s, which leave out statement numbers.
 */
package myriad.engine.cache;
