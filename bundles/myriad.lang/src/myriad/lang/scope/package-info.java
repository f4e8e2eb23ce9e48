/** What the names of a run refer to: variables, procedures and labels. */
package myriad.lang.scope;
