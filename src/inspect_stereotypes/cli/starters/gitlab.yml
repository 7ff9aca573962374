# Add to .gitlab-ci.yml:  include: ci/stereotypes.gitlab-ci.yml
# Set the variable STEREOTYPES_SOURCE to the package's git URL, such as git+https://HOST/PATH@TAG,
# and add the keys that screening.toml and app.toml need. Let the job token push to the
# repository, in the project's CI/CD settings, since a branch keeps the logs.
stereotypes:
  image: python:3.12
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  # One run at a time, since each reads that branch and then adds to it.
  resource_group: stereotypes
  timeout: 3h
  script:
    - pip install "inspect-stereotypes[openai] @ $STEREOTYPES_SOURCE"
    # Start this commit's assistant here, if it is not already running at the URL in app.toml.
    - if [ "${CI_COMMIT_BRANCH:-}" = "$CI_DEFAULT_BRANCH" ]; then approve=--approve; fi
    - bash ci/stereotypes.sh "$CI_COMMIT_SHORT_SHA-$CI_JOB_ID" "${approve:-}"
  artifacts:
    when: always
    expose_as: Stereotype screening
    paths: [stereotype-results/]
    reports:
      junit: stereotype-results/junit.xml
