/**
 * An EMF resource implementation that lets other EMF tools load, change and save Myriad's files.
 * Start from {@link MyriadResource}.
 */
package myriad.lang.ide.resource;
