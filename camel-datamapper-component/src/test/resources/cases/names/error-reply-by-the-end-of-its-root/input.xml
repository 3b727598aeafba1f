<ApiError><Message>bad password</Message></ApiError>
