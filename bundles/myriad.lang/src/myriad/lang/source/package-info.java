/** Source text, places in it, and the reporting of what is wrong there. */
package myriad.lang.source;
