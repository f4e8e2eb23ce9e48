/** Lets other EMF tools load, change and save Myriad's files. */
package myriad.lang.ide.resource;
