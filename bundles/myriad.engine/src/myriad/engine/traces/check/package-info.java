/**
 * The trusted part of trace abstraction: the certificate, its checker, and the rule for
 * partial-order reduction. It does not depend on the search. Start from {@link
 * myriad.engine.traces.check.Checker}.
 */
package myriad.engine.traces.check;
