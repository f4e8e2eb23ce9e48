/**
 * The Counter-Model and Simulator views, which show a trace as pictures, steps and the values of
 * subformulas. Start from {@link CounterModelView} and {@link SimulatorView}, which share {@code
 * FailurePage}.
 */
package myriad.ui.countermodel;
