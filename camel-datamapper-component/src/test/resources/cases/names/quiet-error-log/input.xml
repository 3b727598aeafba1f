<ErrorLog title="Nightly import"/>
