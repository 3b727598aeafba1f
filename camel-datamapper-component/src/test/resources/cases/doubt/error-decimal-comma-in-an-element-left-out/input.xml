<R><Order><Kind>drop</Kind><Line><Kg unit="kg">12,5</Kg></Line></Order><Order><Kind>keep</Kind><Line><Kg>1.234</Kg></Line></Order></R>
