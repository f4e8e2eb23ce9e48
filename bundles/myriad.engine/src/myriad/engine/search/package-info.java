/**
 * Explicit-state model checking of instances with a few threads, by breadth-first search ({@link
 * Sweep}) and {@link RandomWalks}, with partial-order and symmetry reduction. Start from {@link
 * SearchMethod}.
 *
 * <p>{@link ViolationSearch} looks for counterexamples, which the interpreter replays. That it
 * finds none proves nothing. Only {@link ExhaustiveInstance} proves, by visiting every state of a
 * finite instance.
 */
package myriad.engine.search;
