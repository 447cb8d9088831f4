# LocalStack for `npm run dev:localstack`; see docs/developer/localstack.md.
services:
  localstack:
    # Releases since March 2026 need LOCALSTACK_AUTH_TOKEN. This one is older.
    image: ${LOCALSTACK_IMAGE:-localstack/localstack:4.12.0}
    ports:
      - 127.0.0.1:${LOCALSTACK_PORT:-4566}:4566
    environment:
      LOCALSTACK_AUTH_TOKEN:
      DISABLE_EVENTS: '1'
      SKIP_SSL_CERT_DOWNLOAD: '1'
      # Refuse an altered or expired presigned address, as S3 does.
      S3_SKIP_SIGNATURE_VALIDATION: '0'
    # Lambdas, and so `npm run deploy:localstack`, need this. It gives the container control of Docker.
    # volumes:
    #   - /var/run/docker.sock:/var/run/docker.sock
