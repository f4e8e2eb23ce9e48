/**
 * Symbol tables and name resolution, for variables, types, procedures and labels. Start from {@link
 * Symbols} and {@link Scope}.
 */
package myriad.lang.scope;
