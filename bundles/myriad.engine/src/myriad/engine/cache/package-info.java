/** Answers of the solver that are kept on disk between runs. */
package myriad.engine.cache;
