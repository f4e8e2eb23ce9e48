/**
 * Verification on save. The builder loads a project's runs and marks bad input. A background job
 * verifies the runs that changed, in a child JVM, and marks what is not proved.
 */
package myriad.ui.builder;
